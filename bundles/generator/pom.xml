<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>maquette</groupId>
    <artifactId>maquette</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>generator</artifactId>
  <description>Distance fields, cages, relaxation and automatic rigs</description>

  <dependencies>
    <dependency>
      <groupId>maquette</groupId>
      <artifactId>api</artifactId>
    </dependency>
    <dependency>
      <groupId>maquette</groupId>
      <artifactId>deform</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>maquette</groupId>
      <artifactId>files</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>maquette</groupId>
      <artifactId>format-gltf</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>maquette</groupId>
      <artifactId>testing</artifactId>
    </dependency>
    <dependency>
      <groupId>maquette</groupId>
      <artifactId>shape</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>maquette</groupId>
      <artifactId>omnipoint</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>maquette</groupId>
      <artifactId>wardrobe</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>maquette</groupId>
      <artifactId>character</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>maquette</groupId>
      <artifactId>character</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>hull</id>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <!-- Maven resolves this jar even in a build that skips tests. -->
              <skip>false</skip>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
