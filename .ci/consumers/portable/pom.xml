<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.othello4j</groupId>
    <artifactId>othello-examples</artifactId>
    <version>0.3.0</version>
    <relativePath>../../../othello-examples</relativePath>
  </parent>

  <artifactId>portable</artifactId>
  <description>A game with its own evaluator, which .ci/android shrinks and .ci/web runs in a browser.</description>

  <build>
    <finalName>game</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
              <goal>copy</goal>
            </goals>
            <configuration>
              <stripVersion>true</stripVersion>
              <includeScope>runtime</includeScope>
              <overWriteReleases>true</overWriteReleases>
              <artifactItems>
                <artifactItem>
                  <groupId>com.android.tools</groupId>
                  <artifactId>r8</artifactId>
                  <version>8.5.35</version>
                  <outputDirectory>${project.build.directory}</outputDirectory>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- All that a game adds for the browser: the library needs no setting of its own. -->
    <profile>
      <id>web</id>
      <dependencies>
        <dependency>
          <groupId>org.teavm</groupId>
          <artifactId>teavm-classlib</artifactId>
          <version>${teavm.version}</version>
          <scope>provided</scope>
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
                  <mainClass>game.Main</mainClass>
                  <targetType>WEBASSEMBLY_GC</targetType>
                  <targetDirectory>${project.build.directory}/wasm</targetDirectory>
                  <runtimeFileName>teavm.js</runtimeFileName>
                  <modular>true</modular>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
