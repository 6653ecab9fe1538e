<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.othello4j</groupId>
    <artifactId>othello-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>othello-search</artifactId>
  <name>othello-search</name>
  <description>The Othello engine: search algorithms, an exact solver, matches and self-play.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.othello4j</groupId>
      <artifactId>othello-eval</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>vector-kernels</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>${test.jvm.vectors}</argLine>
              <groups>kernel</groups>
              <!-- So that -DexcludedGroups=kernel skips only their plain run. -->
              <excludedGroups>none()</excludedGroups>
              <reportNameSuffix>vector</reportNameSuffix>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
