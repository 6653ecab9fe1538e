<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.othello4j</groupId>
    <artifactId>othello-examples</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>othello-web</artifactId>
  <name>othello-web</name>
  <description>The engine in a browser: a JavaScript module, and a page that uses it.</description>

  <properties>
    <site>${project.build.directory}/site</site>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>compile</goal>
              <goal>copy-webassembly-gc-runtime</goal>
            </goals>
            <configuration>
              <mainClass>io.github.othello4j.web.Exports</mainClass>
              <targetType>WEBASSEMBLY_GC</targetType>
              <optimizationLevel>FULL</optimizationLevel>
              <targetDirectory>${site}/engine</targetDirectory>
              <targetFileName>othello.wasm</targetFileName>
              <runtimeFileName>teavm.js</runtimeFileName>
              <modular>true</modular>
              <minified>true</minified>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete dir="${site}"/>
                <copy todir="${site}">
                  <fileset dir="src/main/site" excludes="engine/*.d.ts"/>
                  <fileset file="${maven.multiModuleProjectDirectory}/LICENSE"/>
                </copy>
                <!-- Few servers compress an unknown type, and some would unpack a file named .gz. -->
                <macrodef name="pack">
                  <attribute name="resource"/>
                  <attribute name="as"/>
                  <sequential>
                    <copy tofile="${project.build.directory}/@{as}" overwrite="true">
                      <javaresource name="io/github/othello4j/@{resource}"
                                    classpathref="maven.runtime.classpath"/>
                    </copy>
                    <gzip src="${project.build.directory}/@{as}" destfile="${site}/engine/@{as}"/>
                  </sequential>
                </macrodef>
                <pack resource="eval/network/neural.net" as="network.bin"/>
                <pack resource="eval/network/neural-anti.net" as="network-anti.bin"/>
                <pack resource="eval/network/neural-6x6.net" as="network-6x6.bin"/>
                <pack resource="search/book/bundled.book" as="book.bin"/>
                <!-- For the tests, which ask the JVM what the browser must answer. -->
                <echo file="${project.build.directory}/classpath.txt"
                      message="${toString:maven.test.classpath}"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>pack-the-code</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <gzip src="${site}/engine/othello.wasm" destfile="${site}/engine/code.bin"/>
                <delete file="${site}/engine/othello.wasm"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
